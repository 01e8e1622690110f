#pragma once

#include "project/importing.h"
#include "tests/project/sample_project.h"
#include "tests/support/scenes.h"
#include "tests/ui/driver.h"

#include <QSettings>

namespace kinemark::testing {

/// The window on a clip of 20 frames with the people of case 15: 1 at the left and 2 at the right, who exchange their
/// numbers on frame 3. Nothing is remembered from other tests.
class TwoPeople {
public:
    TwoPeople()
    {
        QSettings().clear();
        must(importFiles(*m_sample.project, {.files = {casePath("15_id_swap.txt")}}));
        reopen();
    }

    void reopen()
    {
        if (m_driver) {
            m_driver->window().close();
        }
        m_driver.emplace(m_sample.path, "lead");
        m_driver->waitUntilVerified();
    }
    Driver& user() { return *m_driver; }
    const SampleProject& sample() const { return m_sample; }
    const Track& person(int number) { return *user().labels().find(PersonNumber{number}); }
    QStringList tubesOf(int number) { return tubesText(user().labels(), number, user().workspace().schema()); }
    QRectF boxOf(int number) { return person(number).boxes.at(user().workspace().frame()).value().rect(); }
    void clickPerson(int number, Qt::KeyboardModifiers keys = {})
    {
        user().click(boxOf(number).center() + QPointF(0, 4), Qt::LeftButton, keys);
    }
    QList<qint64> selected()
    {
        QList<qint64> numbers;
        for (const TrackId id : user().workspace().selection().people()) {
            numbers.append(user().labels().find(id)->header.number.value);
        }
        return numbers;
    }

private:
    SampleProject m_sample;
    std::optional<Driver> m_driver;
};

} // namespace kinemark::testing
