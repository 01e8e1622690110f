#include "project/merging.h"
#include "model/wire.h"
#include "project/file_finder.h"
#include "project/merge_undoing.h"
#include "project/seen_versions.h"
#include <QFileInfo>

namespace kinemark {
namespace {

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
            progress.report(&clip - m_theirs.clips.constData() + 1, m_theirs.clips.size());
        }
        if (m_before.owner && !m_user.isLead &&
            std::ranges::any_of(m_reception.authors(), [this](UserId id) { return id != m_user.id; })) {
            return fail(Tr::tr("The relay takes other people's work only from a lead, and %1 is not one."),
                        m_user.name);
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

} // namespace

void beginSharing(Store::Session& session)
{
    if (TeamRows rows = session.team(); !rows.isShared()) {
        const Catalog catalog = session.catalog();

        rows.append({settingsFor(catalog, catalog, {}, catalog.firstLead())});
    }
}

Result<MergeSummary> mergePackage(Project& project, const QString& path, Merging merging, const Progress& progress)
{
    ASSIGN_OR_RETURN(const User user, project.user());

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

} // namespace kinemark
