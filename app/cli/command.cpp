#include "cli/command.h"

#include "cli/console.h"
#include "cli/project_access.h"

#include <CLI/CLI.hpp>

#include <charconv>

namespace kinemark::cli {
namespace {

/// Decimal only: the library's own conversion would read the zero-padded "010" as 8.
int countFrom(const std::string& text, const char* name)
{
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || value < 0) {
        throw CLI::ValidationError(name, '"' + text + "\" is not a whole number from 0 to 2147483647");
    }
    return value;
}

} // namespace

Command Command::subcommand(const char* name, const char* help)
{
    m_parser->require_subcommand(1);
    CLI::App* parser = m_parser->add_subcommand(name, help);
    parser->require_subcommand(0, 1);
    return {*parser, *m_chosen};
}

Command& Command::text(const char* name, QString& value, const char* help, Need need, const QStringList& choices)
{
    const auto take = [&value](const std::string& given) { value = QString::fromLocal8Bit(given.c_str()); };
    CLI::Option* option =
        m_parser->add_option_function<std::string>(name, take, help)->required(need == Need::Required);
    if (!choices.isEmpty()) {
        std::vector<std::string> members;
        std::ranges::transform(choices, std::back_inserter(members), &QString::toStdString);
        option->transform(CLI::IsMember(members, CLI::ignore_case));
    }
    return *this;
}

Command& Command::texts(const char* name, QStringList& values, const char* help, Need need)
{
    const auto take = [&values](const CLI::results_t& given) {
        for (const std::string& value : given) {
            values.append(QString::fromLocal8Bit(value.c_str()));
        }
        return true;
    };
    m_parser->add_option(name, take, help)->expected(1, -1)->allow_extra_args()->required(need == Need::Required);
    return *this;
}

Command& Command::count(const char* name, int& value, const char* help, Need need)
{
    const auto take = [&value, name](const std::string& given) { value = countFrom(given, name); };
    m_parser->add_option_function<std::string>(name, take, help)->type_name("N")->required(need == Need::Required);
    return *this;
}

Command& Command::number(const char* name, std::optional<double>& value, const char* help, double least, double most)
{
    const auto take = [=, &value](const std::string& given) {
        bool isNumber = false;
        value = QString::fromStdString(given).toDouble(&isNumber);
        if (!isNumber || !(*value >= least && *value <= most)) {
            const QString range =
                most < 1e300 ? filled(" from %1 to %2", QString::number(least), QString::number(most)) : QString();
            throw CLI::ValidationError(name, '"' + given + "\" is not a number" + range.toStdString());
        }
    };
    m_parser->add_option_function<std::string>(name, take, help)->type_name("X");
    return *this;
}

Command& Command::counts(const char* name, std::vector<int>& values, const char* help)
{
    const auto take = [&values, name](const std::string& given) {
        for (const QString& part : QString::fromStdString(given).split(u',')) {
            values.push_back(countFrom(part.trimmed().toStdString(), name));
        }
    };
    m_parser->add_option_function<std::string>(name, take, help)->type_name("N,N,...")->required();
    return *this;
}

Command& Command::flag(const char* name, bool& value, const char* help)
{
    m_parser->add_flag(name, value, help);
    return *this;
}

Command& Command::either(const char* first, const char* second)
{
    m_parser->get_option(first)->excludes(second);
    m_check = [parser = m_parser, first, second] {
        if (parser->count(first) + parser->count(second) == 0) {
            throw CLI::RequiredError(std::string(first) + " or " + second);
        }
    };
    return *this;
}

void Command::choose(Action action)
{
    m_parser->final_callback([chosen = m_chosen, check = m_check, action = std::move(action)] {
        check();
        *chosen = action;
    });
}

int runCommandLine(int count, char** arguments, const std::function<void(Command)>& declare)
{
    CLI::App parser("Label and review people in video. Frames count from 0.", "kinemark-cli");
    parser.fallthrough();
    parser.set_version_flag("--version", "kinemark-cli " KINEMARK_VERSION);
    Command::Action chosen;
    Command root(parser, chosen);
    root.text("--user", actingUser(), "Who is working; by default the login name");
    declare(root);
    try {
        parser.parse(count, arguments);
    } catch (const CLI::ParseError& problem) {
        return parser.exit(problem) == 0 ? 0 : 2;
    }
    const Result<> outcome = chosen().and_then(finishOutput);
    if (!outcome) {
        printNotes({outcome.error().message});
    }
    return outcome ? 0 : 1;
}

} // namespace kinemark::cli
