#pragma once

#include "tests/ui/driver.h"

namespace kinemark::testing {

/// Label, track and cross-check a video, end to end. Each test goes on from the one before.
class MainJob : public QObject {
    Q_OBJECT

protected:
    struct Footage {
        QString video;
        QByteArray groundTruth; ///< MOT rows.
        PersonNumber person;    ///< Walks in plain view for 12 frames from `start`.
        Frame start;
    };

    virtual Footage footage() const = 0;

private slots:
    void initTestCase();
    void opensPlaysStepsScrubsZoomsAndPans();
    void drawsTracksAndCorrectsAPerson();
    void marksInvisibleLeavesAndComesBack();
    void placesDragsAndFlagsJoints();
    void givesATubeAndAnInterval();
    void undoesAndRedoesEverything();
    void reopensWithEveryEdit();
    void crossChecksOverTwoRounds();
    void importsAndExportsTheSameRows();
    void cleanupTestCase();

private:
    QRectF truthAt(Frame frame) const;
    const Track& person() { return m_driver->labels().tracks.first(); }
    void switchUser(const QString& name);

    QTemporaryDir m_folder;
    Footage m_footage;
    Annotations m_truth;
    std::optional<Driver> m_driver;
};

} // namespace kinemark::testing
