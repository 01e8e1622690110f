#include "project/merging.h"
#include "model/wire.h"
#include "project/file_finder.h"
#include "project/seen_versions.h"
#include <QFileInfo>

namespace kinemark {
namespace {

using ClipFiles = std::tuple<ClipId, QString, QList<Stream>>;

/// The first part of what is kept for undoing a merge.
struct MergeRecord {
    QString title;
    std::vector<EventId> added;
    std::vector<std::int64_t> tally; ///< Afterwards.
    std::vector<Setting> catalog;    ///< Before, with only the clips that changed.
    std::vector<ClipFiles> files;
    std::vector<ClipId> newClips;
};

auto fieldsOf(Is<MergeRecord> auto& it)
{
    return std::tie(it.title, it.added, it.tally, it.catalog, it.files, it.newClips);
}

/// One further part for each clip.
struct LabelRecord {
    ClipId clip;
    Touches touches;
    Annotations before;
};

auto fieldsOf(Is<LabelRecord> auto& it)
{
    return std::tie(it.clip, it.touches, it.before);
}

MergeRecord recordOf(const QString& title, Catalog before, const Catalog& after)
{
    MergeRecord record{title};
    for (const Clip& clip : after.clips.mid(before.clips.size())) {
        record.newClips.push_back(clip.id);
    }
    QList<Clip> changed;
    for (qsizetype place = 0; place < before.clips.size(); ++place) {
        if (const Clip& clip = before.clips.at(place); clip != after.clips.at(place)) {
            changed.append(clip);
            record.files.emplace_back(clip.id, clip.videoPath, clip.view.streams);
        }
    }
    before.clips = changed;
    record.catalog = firstSettingsOf(before);
    return record;
}

class PackageMerge {
public:
    PackageMerge(Store::Session& session, Store::Session& package, const QString& path, const User& user,
                 FileSearch& search)
        : m_session(session), m_package(package), m_name(QFileInfo(path).fileName()), m_user(user),
          m_theirs(package.catalog()), m_before(session.catalog()),
          m_reception(session, user.id, Arriving::Whole, finderWith(search))
    {
    }

    Result<MergeSummary> run(Merging merging, const Progress& progress)
    {
        std::vector<QByteArray> undoing(1);
        m_reception.onChange = [&](const Clip& clip, const Annotations& before, const Change& change) {
            if (merging == Merging::ForReal && !change.isEmpty()) {
                const Touches touches = touchesOf(change);
                undoing.push_back(toWire(LabelRecord{clip.id, touches, piecesOf(before, touches)}));
            }
            return merging == Merging::ForReal;
        };
        takeCommon();
        for (const Clip& clip : m_theirs.clips) {
            RETURN_IF_FAILED(progress.isCancelled() ? fail(Tr::tr("Cancelled. Nothing was merged.")) : Result<>());
            takeClip(clip);
            progress.report(static_cast<double>(&clip - m_theirs.clips.constData() + 1) /
                            static_cast<double>(m_theirs.clips.size()));
        }
        MergeSummary summary = m_reception.summary();
        summary.otherRecords += noteReturn() ? 1 : 0;
        if (!summary.isEmpty()) {
            MergeRecord record =
                recordOf(filled(Tr::tr("Merge %1 (%2)"), m_name, describe(summary)), m_before, m_session.catalog());
            m_reception.append({.entries = {{EventId::random(), std::nullopt, m_user.id,
                                             QDateTime::currentDateTimeUtc(), record.title}}});
            record.added = m_reception.added();
            record.tally = m_session.team().tally();
            undoing.front() = toWire(record);
            m_session.team().putLastMerge(undoing);
        }
        return summary;
    }

private:
    /// A video that the package can show stays where that has it.
    FileFinder finderWith(FileSearch& search) const
    {
        return [this, &search](const QString& tail, std::optional<Digest> fingerprint) {
            const auto clip = std::ranges::find(m_theirs.clips, fingerprint.value_or(Digest{1}), &Clip::fingerprint);
            const bool isWithPackage = clip != m_theirs.clips.end() && QFileInfo::exists(clip->videoPath);
            return isWithPackage ? clip->videoPath : search.find(tail, fingerprint);
        };
    }

    void takeCommon()
    {
        Records common = m_package.team().records(nullptr);
        common.settings = common.settings.empty() ? firstSettingsOf(m_theirs) : common.settings;
        m_session.team().takeKnown(common);
        const auto leadsHere = [this](const User& user) {
            return m_before.find(user.id) != nullptr && m_before.find(user.id)->isLead;
        };
        // A project that was begun by itself has no say in this one's schema.
        for (Setting& setting :
             std::ranges::any_of(m_theirs.users, leadsHere) ? std::span<Setting>() : common.settings) {
            setting.depth = setting.topic == Topic::Schema ? 0 : setting.depth;
        }
        m_reception.takeCommon(common, m_theirs.schema);
    }

    void takeClip(const Clip& clip)
    {
        Records records = m_package.team().records(&clip);
        copySeenVersions(m_package, m_session, records.events);
        const std::vector<EventId> ids = records.ids();
        m_session.team().takeKnown(records);
        m_reception.takeClip(
            {records, [theirs = std::set(ids.begin(), ids.end())](EventId id) { return !theirs.contains(id); },
             [&](const std::optional<std::set<MergeUnit>>& units) {
                 return units ? m_package.team().labels(clip.labels, *units) : m_package.layer(clip.labels).annotations;
             }});
    }

    bool noteReturn()
    {
        const SettingsInForce settings = inForce(m_session.team().settings());
        const QList<Loan> loans = loansIn(settings);
        const Loan* found = findById(loans, m_package.team().loan());
        // Those who hold packages also merge each other's, which brings none back.
        if (found == nullptr || found->returned || !m_user.isLead || m_session.team().loan()) {
            return false;
        }
        Loan loan = *found;
        loan.returned = QDateTime::currentDateTimeUtc();
        m_reception.append({{nextSetting(settings, {Topic::Loan, loan.id.value}, valueOf(loan), m_user.id)}});
        return true;
    }

    Store::Session& m_session;
    Store::Session& m_package;
    QString m_name;
    User m_user;
    Catalog m_theirs;
    Catalog m_before;
    Reception m_reception;
};

void restoreCatalog(Store::Session& session, const MergeRecord& record)
{
    Catalog catalog = session.catalog();
    std::set<UserId> users;
    for (const Setting& setting : record.catalog) {
        if (std::optional<User> user; setting.topic == Topic::User && readSetting(setting, user) && user) {
            session.put(*user);
            users.insert(user->id);
        } else if (setting.topic == Topic::Schema && readSetting(setting, catalog.schema)) {
            session.put(catalog.schema);
        } else if (setting.topic == Topic::Policy && readSetting(setting, catalog.policy)) {
            session.put(catalog.policy);
        }
    }
    for (const auto& [id, videoPath, streams] : record.files) {
        Clip clip = *catalog.find(id);
        for (const Setting& setting : record.catalog) {
            std::ignore = setting.subject == id.value && readSetting(setting, clip);
        }
        std::tie(clip.videoPath, clip.view.streams) = std::tie(videoPath, streams);
        session.put(QList{clip});
        session.putTags(id, clip.tags);
        session.put(id, clip.view);
    }
    for (const ClipId id : record.newClips) {
        if (const Clip* clip = catalog.find(id); clip != nullptr && clip->predictions.isEmpty()) {
            session.remove(clip->labels);
            session.remove(id);
        }
    }
    for (const User& user : std::as_const(catalog.users)) {
        if (!users.contains(user.id) && !session.isOnRecord(user.id)) {
            session.remove(user.id);
        }
    }
}

/// What puts the clip's labels back. It fails if any that the merge changed have been changed again.
Result<Change> reversalOf(TeamRows& rows, const Clip& clip, const LabelRecord& record, const std::set<EventId>& added)
{
    const std::vector<Entry> entries = rows.records(&clip).entries;
    const auto last =
        std::find_if(entries.rbegin(), entries.rend(), [&](const Entry& entry) { return added.contains(entry.id); });
    const std::set<MergeUnit> units = unitsOf(record.touches);
    const Annotations labels = rows.labels(clip.labels, units);
    Change change = difference(labels, overlaid(labels, record.before, record.touches), {});
    const auto isMerged = [&](const Touch& touch) { return units.contains(touch.unit()); };
    if (std::ranges::any_of(lastingTouchesOf({last.base(), entries.end()}), isMerged) || !fits(change, labels)) {
        return fail(
            Tr::tr("Labels that the merge changed in \"%1\" have been changed since. Undo those changes first."),
            clip.name);
    }
    return change;
}

Result<QString> takeBackMerge(Store::Session& session, const User& user)
{
    TeamRows rows = session.team();
    const std::vector<QByteArray> parts = rows.lastMerge();
    MergeRecord record;
    if (parts.empty() || !fromWire(parts.front(), record) || record.added.empty()) {
        return fail(Tr::tr("There is no merge to undo."));
    }
    const bool leavesNoTrace = rows.tally() == record.tally && (!rows.link() || rows.isUnsent(record.added.back()));
    const Catalog catalog = session.catalog();
    const QString title = filled(Tr::tr("Undo: %1"), record.title);
    for (const QByteArray& part : std::span(parts).subspan(1)) {
        LabelRecord labels;
        const Clip* clip = fromWire(part, labels) ? catalog.find(labels.clip) : nullptr;
        ASSIGN_OR_RETURN(const Change change,
                         clip != nullptr ? reversalOf(rows, *clip, labels, {record.added.begin(), record.added.end()})
                                         : fail(Tr::tr("What the last merge changed cannot be read.")));
        leavesNoTrace ? rows.writeLabels(clip->labels, change)
                      : void(session.apply(clip->labels, change, {EventId::random(), user.id, title}));
    }
    if (leavesNoTrace) {
        rows.remove(record.added);
        restoreCatalog(session, record);
    }
    rows.putLastMerge({});
    return leavesNoTrace ? filled(Tr::tr("Undone: %1"), record.title)
                         : filled(Tr::tr("The labels are as before \"%1\". Other work has been done or sent since, so "
                                         "its scores and history "
                                         "stay, and other copies will see this as an edit."),
                                  record.title);
}

} // namespace

void beginSharing(Store::Session& session)
{
    if (TeamRows rows = session.team(); !rows.isShared()) {
        const Catalog catalog = session.catalog();
        const auto lead = std::ranges::find_if(catalog.users, &User::isLead);
        rows.append({settingsFor(catalog, catalog, {}, lead != catalog.users.end() ? lead->id : UserId())});
    }
}

Result<MergeSummary> mergePackage(Project& project, const QString& path, Merging merging, const Progress& progress)
{
    ASSIGN_OR_RETURN(const User user, project.user());
    if (project.catalog().owner && !user.isLead) {
        return fail(Tr::tr("The relay takes other people's work only from a lead, and %1 is not one."), user.name);
    }
    ASSIGN_OR_RETURN(const auto package, Project::open(path));
    if (QFileInfo(path).canonicalFilePath() == QFileInfo(project.path()).canonicalFilePath()) {
        return fail(Tr::tr("\"%1\" is the project itself. Give the package that is to be merged into it."), path);
    }
    FileSearch search({QFileInfo(project.path()).absolutePath(), QFileInfo(path).absolutePath()});
    std::optional<MergeSummary> summary;
    const Result<> outcome = package->read([&](Store::Session& theirs) {
        return project.write([&](Store::Session& session) -> Result<> {
            beginSharing(session);
            ASSIGN_OR_RETURN(summary, PackageMerge(session, theirs, path, user, search).run(merging, progress));
            // A failure is what makes the transaction leave no trace.
            return merging == Merging::Preview || summary->isEmpty() ? fail({}) : Result<>();
        });
    });
    RETURN_IF_FAILED(!outcome && !outcome.error().message.isEmpty() ? outcome : Result<>());
    if (!search.missing().isEmpty()) {
        summary->notes.append(
            filled(Tr::tr("Files that were found neither beside the project nor with the package: %1."),
                   listed(search.missing())));
    }
    if (outcome) {
        RETURN_IF_FAILED(project.refresh());
        project.noteMerge(filled(Tr::tr("Merge %1"), QFileInfo(path).fileName()));
    }
    return *summary;
}

Result<QString> undoMerge(Project& project)
{
    ASSIGN_OR_RETURN(const User user, project.user());
    QString told;
    RETURN_IF_FAILED(project.write([&](Store::Session& session) -> Result<> {
        ASSIGN_OR_RETURN(told, takeBackMerge(session, user));
        return {};
    }));
    project.forgetMerge();
    return project.refresh().transform([&] { return told; });
}

} // namespace kinemark
