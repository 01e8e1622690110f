#pragma once

#include "model/frame.h"
#include "video/picture.h"

#include <QString>

#include <memory>
#include <optional>

namespace kinemark {

/// A small copy of every frame, in groups so short that any one decodes in a millisecond or two.
/// One thread adds frames while others read them, each through its own `Reader`.
class Previews {
    struct Shelf;

public:
    class Reader {
    public:
        explicit Reader(const Previews& previews);
        ~Reader();

        /// Empty if the frame has no preview yet.
        std::optional<Picture> picture(Frame frame);
        /// The frame at or shortly before `frame` that is the cheapest to read.
        Frame cheapestNear(Frame frame) const;

    private:
        struct Decoding;
        std::shared_ptr<Shelf> m_shelf;
        std::unique_ptr<Decoding> m_decoding;
    };

    /// Takes up the file at `path` if it is whole. Previews stop once they fill `byteLimit`.
    Previews(const QString& path, std::int64_t byteLimit);
    ~Previews();

    bool isComplete() const;
    FrameRange frames() const;
    /// Ignores all but the next frame.
    void add(Frame frame, const Picture& picture);
    /// Keeps the previews for next time.
    void complete();

private:
    struct Encoding;
    std::shared_ptr<Shelf> m_shelf;
    std::unique_ptr<Encoding> m_encoding;
    std::int64_t m_byteLimit;
};

} // namespace kinemark
