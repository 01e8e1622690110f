#pragma once

#include "model/progress.h"
#include "model/result.h"
#include "report/report.h"

#include <QJsonValue>
#include <QStringList>

namespace kinemark::cli {

void printLine(const QString& line);
/// On standard error, so that a script's input stays clean.
void printNotes(const QStringList& notes);
void printTable(const QList<QStringList>& rows);
/// Only the columns with these keywords; without any, all.
void printTable(const Table& table, const QStringList& keywords = {});
/// An object for each row.
QJsonValue asJson(const Table& table);
void printJson(const QJsonValue& value);
/// One JSON object, or a table of names and values in the given order.
void printFacts(const QList<std::pair<QString, QJsonValue>>& facts, bool asJson);
/// Fails if standard output could not take everything, as on a full disk.
Result<> finishOutput();

/// Shows a percentage on standard error if that is a terminal, and wipes it when it goes.
Progress terminalProgress(const QString& title);

} // namespace kinemark::cli
