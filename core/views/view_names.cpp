#include "views/view_names.h"
#include <QRegularExpression>

namespace kinemark {

std::optional<StreamKind> streamKindNamedIn(const QString& text)
{
    static const QRegularExpression words("(?:^|[^a-z])(?:(depth)|infrared|ir)(?![a-z])",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto match = words.match(text);
    const StreamKind kind = match.capturedLength(1) > 0 ? StreamKind::Depth : StreamKind::Infrared;
    return match.hasMatch() ? std::optional(kind) : std::nullopt;
}

QString recordingNamedIn(const QString& clipName, Naming naming)
{
    static const QRegularExpression certain("^(.+)-[LMR]$", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression likely(
        R"(^(.+?)[-_ .]+(?:[LMR]|left|middle|cent(?:re|er)|right|front|back|side|top|(?:c|cam|camera|view)[-_ ]?\d+)$)",
        QRegularExpression::CaseInsensitiveOption);
    return (naming == Naming::Certain ? certain : likely).match(clipName).captured(1);
}

QString cameraOf(const Clip& clip)
{
    static const QRegularExpression separators("^[-_ .]+");
    const bool isNamedAfterIt = !clip.view.recording.isEmpty() && clip.name.startsWith(clip.view.recording);
    const QString rest = isNamedAfterIt ? clip.name.mid(clip.view.recording.size()).remove(separators) : QString();
    return rest.isEmpty() ? clip.name : rest;
}

QMap<QString, QList<Clip>> recordingsOf(const QList<Clip>& clips)
{
    QMap<QString, QList<Clip>> recordings;
    for (const Clip& clip : clips) {
        if (!clip.view.recording.isEmpty()) {
            recordings[clip.view.recording].append(clip);
        }
    }
    for (QList<Clip>& views : recordings) {
        std::ranges::sort(views, {}, [](const Clip& clip) { return std::pair(clip.name.toCaseFolded(), clip.name); });
    }
    return recordings;
}

QList<Clip> viewsOf(const QString& recording, const QList<Clip>& clips)
{
    QList<Clip> views;
    std::ranges::copy_if(recording.isEmpty() ? QList<Clip>() : clips, std::back_inserter(views),
                         [&](const Clip& clip) { return clip.view.recording == recording; });
    return recordingsOf(views).value(recording);
}

QList<Clip> groupedByName(const QList<Clip>& clips, Naming naming, const std::set<ClipId>* newcomers)
{
    QMap<QString, QList<const Clip*>> groups;
    for (const Clip& clip : clips) {
        groups[clip.view.recording.isEmpty() ? recordingNamedIn(clip.name, naming) : clip.view.recording].append(&clip);
    }
    groups.remove(QString());
    QList<Clip> grouped;
    for (auto group = groups.cbegin(); group != groups.cend(); ++group) {
        const auto isNew = [&](const Clip* clip) { return newcomers == nullptr || newcomers->contains(clip->id); };
        if (group->size() < 2 || group->size() > mostViews || std::ranges::none_of(*group, isNew)) {
            continue;
        }
        for (const Clip* clip : *group) {
            if (clip->view.recording.isEmpty()) {
                grouped.emplaceBack(*clip).view.recording = group.key();
            }
        }
    }
    return grouped;
}

std::optional<StreamName> streamNamedIn(const QStringList& parts)
{
    static const QRegularExpression ending("(^|[-_ .])(depth|infrared|ir)$", QRegularExpression::CaseInsensitiveOption);
    const QString& name = parts.last();
    if (const auto match = ending.match(name); match.hasMatch()) {
        const QString clip =
            match.capturedStart() > 0 ? name.first(match.capturedStart()) : parts.value(parts.size() - 2);
        return StreamName{clip, streamKindNamedIn(match.captured(2)).value_or(StreamKind::Depth)};
    }
    for (qsizetype place = parts.size() - 2; place >= 0; --place) {
        if (const auto kind = streamKindNamedIn(parts[place])) {
            return StreamName{name, *kind};
        }
    }
    return std::nullopt;
}

} // namespace kinemark
