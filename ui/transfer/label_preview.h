#pragma once

#include "ui/transfer/label_picture.h"

class QLabel;
class QSlider;

namespace kinemark {

/// A picture of labels with a slider through their frames, and a strip that shows where there are any.
class LabelPreview : public QWidget {
    Q_OBJECT

public:
    LabelPreview();

    /// Starts on the first frame that has labels, unless the clip is the same as before.
    void setScene(LabelPicture::Scene scene);
    void goTo(Frame frame);
    LabelPicture& picture() { return *m_picture; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showFrame();

    LabelPicture* m_picture;
    QSlider* m_slider;
    QLabel* m_caption;
    std::vector<std::pair<FrameRange, QColor>> m_marks;
};

} // namespace kinemark
