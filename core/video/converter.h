#pragma once

#include "video/picture.h"

#include <QImage>

namespace kinemark {

class Scaler;

enum class Fidelity {
    Fast,     ///< For the screen.
    Faithful, ///< For files: exact rounding and interpolated colour.
};

/// Turns pictures into upright RGB images. Keep one for each job: setting it up costs more than a conversion.
class Converter {
public:
    explicit Converter(Fidelity fidelity = Fidelity::Fast);
    ~Converter();

    /// One image pixel for each pixel that labels are measured in.
    QImage image(const Picture& picture) { return image(picture, picture.geometry().size()); }
    QImage image(const Picture& picture, QSize size);

private:
    Fidelity m_fidelity;
    std::unique_ptr<Scaler> m_resizer;
    std::unique_ptr<Scaler> m_colourer;
};

} // namespace kinemark
