#pragma once

#include "model/result.h"

#include <QStringList>

#include <functional>
#include <memory>

namespace CLI {
class App;
}

namespace kinemark::cli {

enum class Need { Optional, Required };

/// A command's arguments. It hides CLI11, which is slow to compile, from every file but one.
/// A name that starts with "--" is an option; any other is a positional argument.
class Command {
public:
    using Action = std::function<Result<>()>;

    Command(CLI::App& parser, Action& chosen) : m_parser(&parser), m_chosen(&chosen) {}

    Command subcommand(const char* name, const char* help);
    Command& text(const char* name, QString& value, const char* help, Need need = Need::Optional,
                  const QStringList& choices = {});
    Command& texts(const char* name, QStringList& values, const char* help, Need need = Need::Optional);
    Command& count(const char* name, int& value, const char* help, Need need = Need::Optional);
    /// Any finite number from `least` to `most`.
    Command& number(const char* name, std::optional<double>& value, const char* help, double least = -1e300,
                    double most = 1e300);
    /// Takes "5,2,9".
    Command& counts(const char* name, std::vector<int>& values, const char* help);
    Command& flag(const char* name, bool& value, const char* help);
    /// Exactly one of two declared options must be given.
    Command& either(const char* first, const char* second);

    /// `action` runs on `arguments`, which it keeps alive, if this is the command that was given.
    template <class Arguments> void runs(std::shared_ptr<Arguments> arguments, Result<> (*action)(const Arguments&))
    {
        choose([arguments = std::move(arguments), action] { return action(*arguments); });
    }

private:
    void choose(Action action);

    CLI::App* m_parser;
    Action* m_chosen;
    std::function<void()> m_check = [] {};
};

/// Parses, runs, and gives the exit status: 0 done, 1 refused or failed, 2 bad usage.
int runCommandLine(int count, char** arguments, const std::function<void(Command)>& declare);

void declareProbe(Command root);
void declareFrames(Command root);
void declareNew(Command root);
void declareAdd(Command root);
void declareClips(Command root);
void declareImport(Command root);
void declareExport(Command root);
void declareConvert(Command root);
void declareFormats(Command root);
void declareStats(Command root);
void declareTrack(Command root);
void declareFill(Command root);
void declareCheck(Command root);
void declareEval(Command root);
void declareLink(Command root);
void declareRender(Command root);
void declareViews(Command root);
void declarePack(Command root);
void declareMerge(Command root);
void declareSync(Command root);
void declareBackup(Command root);
void declareUsers(Command root);
void declareReview(Command root);
/// `project` holds the path once the arguments are parsed.
void declarePolicy(Command review, const QString& project);

} // namespace kinemark::cli
