#pragma once

#include <QColor>

namespace kinemark {

/// Neutral, so that the footage and the labels carry all the colour.
struct Theme {
    QColor stage{0x0e0f11}; ///< Around the picture.
    QColor window{0x181a1d};
    QColor panel{0x1f2125};
    QColor raised{0x2b2e34};
    QColor hover{0x363a42};
    QColor line{0x2f3239};
    QColor text{0xe4e6e9};
    QColor muted{0x99a0aa};
    QColor faint{0x5d636d};
    QColor accent{0x5aa2ff};
    QColor accentFill{0x2f6fd6};
    QColor selection{0x27374f};
    QColor good{0x4cc38a};
    QColor warning{0xf0b549};
    QColor bad{0xff7a70};
    QColor warningFill{0x46391c};
    QColor field{0x181a1d};
};

enum class Brightness { Dark, Light };

const Theme& theme();
/// For what is drawn on the picture, which is the same in both themes.
const Theme& darkTheme();
void applyTheme(Brightness brightness = Brightness::Dark);

QColor withAlpha(QColor colour, int alpha);

} // namespace kinemark
