#include "project/packing.h"
#include "formats/data_set.h"
#include "project/clips.h"
#include "project/merging.h"
#include "project/seen_versions.h"
#include "store/unfinished_file.h"
#include <QDirIterator>
#include <QScopeGuard>

namespace kinemark {
namespace {

QList<Clip> clipsFor(const PackRequest& request, const Catalog& catalog)
{
    const auto isAssigned = [&](const Clip& clip) {
        return request.holder && isAssignedTo(*request.holder, clip.id, catalog);
    };
    const bool takesAll = request.clips.isEmpty() && std::ranges::none_of(catalog.clips, isAssigned);
    QList<Clip> clips = catalog.clips;
    clips.removeIf([&](const Clip& clip) {
        return !takesAll && !(request.clips.isEmpty() ? isAssigned(clip) : request.clips.contains(clip.id));
    });
    std::ranges::for_each(clips, [](Clip& clip) { clip.predictions.clear(); });
    return clips;
}

/// Copies a file or a folder of images into `folder`, and points `path` at the copy.
Result<> copyInto(const QDir& folder, QString& path)
{
    const QString target = folder.absoluteFilePath(QFileInfo(path).fileName());
    QList<std::pair<QString, QString>> files(QFileInfo(path).isDir() ? 0 : 1, {path, target});
    for (QDirIterator entry(path, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
        const QString file = entry.next();
        files.append({file, QDir(target).filePath(QDir(path).relativeFilePath(file))});
    }
    for (const auto& [from, to] : std::as_const(files)) {
        if (QFile file(from); !QDir().mkpath(QFileInfo(to).path()) || !file.copy(to)) {
            return fail(Tr::tr("\"%1\" cannot be copied to \"%2\": %3. No package was made."), from, to,
                        file.errorString());
        }
    }
    path = target;
    return {};
}

Result<> copyFootage(QList<Clip>& clips, const QString& folder, const Progress& progress)
{
    for (Clip& clip : clips) {
        RETURN_IF_FAILED(progress.isCancelled() ? fail(Tr::tr("Cancelled. No package was made.")) : Result<>());
        const QDir own(QDir(folder).filePath(plainFileName(clip.name)));
        RETURN_IF_FAILED(clip.hasVideo() ? copyInto(own, clip.videoPath) : Result<>());
        for (Stream& stream : clip.view.streams) {
            RETURN_IF_FAILED(copyInto(QDir(own.filePath(keywordOf(stream.kind))), stream.path));
        }
        progress.report(&clip - clips.constData(), clips.size());
    }
    return {};
}

/// Nothing about other clips and other packages goes along.
Result<> fillPackage(Store::Session& from, Store::Session& to, const QList<Clip>& clips, const Setting& loan,
                     const Progress& progress)
{
    std::set<std::int64_t> chosen;
    std::ranges::for_each(clips, [&](const Clip& clip) { chosen.insert(clip.id.value); });
    Records common{from.team().settings()};
    std::erase_if(common.settings, [&](const Setting& setting) {
        return setting.topic >= Topic::Clip && !chosen.contains(setting.subject);
    });
    common.settings.push_back(loan);
    to.team().append(common);
    for (const Clip& clip : clips) {
        RETURN_IF_FAILED(progress.isCancelled() ? fail(Tr::tr("Cancelled. No package was made.")) : Result<>());
        Records records = from.team().records(&clip);
        std::ranges::for_each(records.entries, [](Entry& entry) { entry.revision.reset(); });
        if (!records.entries.empty()) {
            to.team().writeLabels(clip.labels, difference({}, from.layer(clip.labels).annotations, {}));
        }
        to.team().append(records);
        copySeenVersions(from, to, records.events);
        progress.report(&clip - clips.constData() + 1, clips.size());
    }
    return {};
}

} // namespace

Result<Loan> pack(Project& project, const PackRequest& request, const Progress& progress)
{
    ASSIGN_OR_RETURN(const User user, project.user());
    const QFileInfo file(request.path);
    const QString videos = file.absoluteDir().filePath(stemOf(file) + "-videos");
    RETURN_IF_FAILED(checkIsFree(request.path));
    RETURN_IF_FAILED(request.withVideos ? checkIsFree(videos) : Result<>());
    RETURN_IF_FAILED(project.write([](Store::Session& session) -> Result<> {
        beginSharing(session);
        return {};
    }));
    RETURN_IF_FAILED(project.refresh());
    Catalog catalog = project.catalog();
    catalog.clips = clipsFor(request, catalog);
    if (catalog.clips.isEmpty()) {
        return fail(Tr::tr("There is no clip to pack."));
    }
    const UnfinishedFile unfinished(request.path);
    auto tidyUp = qScopeGuard([&] {
        if (request.withVideos) {
            QDir(videos).removeRecursively();
        }
    });
    RETURN_IF_FAILED(request.withVideos ? copyFootage(catalog.clips, videos, progress) : Result<>());
    Loan loan{LoanId::random(),
              file.fileName(),
              request.holder ? catalog.nameOf(*request.holder) : QString(),
              request.holder ? request.holder->user : std::nullopt,
              {},
              QDateTime::currentDateTimeUtc()};
    std::ranges::transform(std::as_const(catalog.clips), std::back_inserter(loan.clips), &Clip::id);
    const Setting out = nextSetting({}, {Topic::Loan, loan.id.value}, valueOf(loan), user.id);
    ASSIGN_OR_RETURN(auto store, Store::create(unfinished.path(), catalog));
    RETURN_IF_FAILED(project.read([&](Store::Session& from) {
        return store->write([&](Store::Session& to) {
            to.team().put(loan);
            return fillPackage(from, to, catalog.clips, out, progress);
        });
    }));
    store.reset();
    RETURN_IF_FAILED(unfinished.finish());
    tidyUp.dismiss();
    RETURN_IF_FAILED(project.write([&](Store::Session& session) -> Result<> {
        session.team().append({{out}});
        session.note(user.id, filled(Tr::tr("Pack %1"), loan.holder.isEmpty()
                                                            ? loan.fileName
                                                            : filled(Tr::tr("%1 for %2"), loan.fileName, loan.holder)));
        return {};
    }));
    return loan;
}

bool isAssignedTo(const Assignee& holder, ClipId clip, const Catalog& catalog)
{
    return std::ranges::any_of(std::array{Duty::Label, Duty::Check}, [&](Duty duty) {
        const auto assignee = catalog.policy.assigneeOf(duty, clip);
        return assignee && std::ranges::any_of(catalog.users, [&](const User& user) {
                   return assignee->includes(user) && holder.includes(user);
               });
    });
}

Result<QList<Loan>> loansOf(Project& project)
{
    return project.read<QList<Loan>>(
        [&](Store::Session& session) { return loansIn(inForce(session.team().settings())); });
}

} // namespace kinemark
