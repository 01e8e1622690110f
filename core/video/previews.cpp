#include "video/previews.h"

#include "video/decoder.h"
#include "video/encoder.h"
#include "video/record_bytes.h"
#include "video/scaler.h"

#include <QTemporaryFile>

#include <mutex>

namespace kinemark {

struct PreviewRecord {
    std::int64_t offset = 0;
    std::int64_t size = 0;
    Digest digest;
    Geometry geometry;
    std::int64_t colourMatrix = 0;
};

namespace {

// MPEG-4 part 2 is in every FFmpeg, and the fastest of its codecs that use motion, both ways.
constexpr AVCodecID previewCodec = AV_CODEC_ID_MPEG4;
constexpr int longestGroup = 10;
constexpr int previewQuantiser = 5;

QSize previewSize(QSize stored)
{
    // Few pictures of a 4K video fit in memory, so its previews are on screen far more, and are made larger.
    const int longestSide = std::clamp(std::max(stored.width(), stored.height()) / 3, 640, 1280);
    const QSize size = stored.scaled(QSize(longestSide, longestSide).boundedTo(stored), Qt::KeepAspectRatio);
    return QSize(size.width() & ~1, size.height() & ~1).expandedTo({16, 16});
}

/// Larger previews come in shorter groups, so that reaching any one costs about the same.
Frame groupStart(Frame frame, const Geometry& firstPicture)
{
    const QSize size = previewSize(firstPicture.storedSize);
    return frame - frame.index % (size.width() * size.height() > 640 * 640 ? 3 : longestGroup);
}

} // namespace

/// The file holds the packets, then the sealed records, then the records' offset.
struct Previews::Shelf {
    QString path;
    std::mutex mutex;
    std::unique_ptr<QFile> file;
    std::deque<PreviewRecord> records;
    bool isComplete = false;

    void load()
    {
        auto stored = std::make_unique<QFile>(path);
        constexpr qint64 footerSize = sizeof(qint64);
        if (!stored->open(QIODevice::ReadOnly) || stored->size() < footerSize ||
            !stored->seek(stored->size() - footerSize)) {
            return;
        }
        const QByteArray footer = stored->readAll();
        QByteArrayView view = footer;
        qint64 offset = 0;
        if (!takeRecord(view, offset) || offset < 0 || offset > stored->size() - footerSize || !stored->seek(offset)) {
            return;
        }
        const QByteArray table = stored->read(stored->size() - footerSize - offset);
        view = table;
        isComplete = unseal(view) && takeRecords(view, records);
        file = isComplete ? std::move(stored) : nullptr;
    }

    bool append(const QByteArray& bytes, std::optional<PreviewRecord> record)
    {
        const std::scoped_lock lock(mutex);
        const qint64 offset = file->size();
        if (!file->seek(offset) || file->write(bytes) != bytes.size() || !file->flush()) {
            return false;
        }
        if (record) {
            record->offset = offset;
            records.push_back(*record);
        }
        return true;
    }

    Frame groupStartOf(Frame frame)
    {
        const std::scoped_lock lock(mutex);
        return records.empty() ? frame : groupStart(frame, records.front().geometry);
    }

    /// Null unless the frame's packet is there and whole.
    Owned<AVPacket> packet(Frame frame, PreviewRecord& record)
    {
        const std::scoped_lock lock(mutex);
        if (frame < Frame{0} || frame.index >= std::ssize(records)) {
            return nullptr;
        }
        record = records[frame.index];
        Owned<AVPacket> read(av_packet_alloc());
        const bool isWhole = av_new_packet(read.get(), static_cast<int>(record.size)) == 0 &&
                             file->seek(record.offset) &&
                             file->read(reinterpret_cast<char*>(read->data), record.size) == record.size &&
                             digestOf({read->data, read->size}) == record.digest;
        return isWhole ? std::move(read) : nullptr;
    }
};

struct Previews::Encoding {
    Owned<AVCodecContext> encoder;
    Scaler scaler;
    QTemporaryFile* file = nullptr; ///< The shelf's.
    std::int64_t bytes = 0;
    bool hasFailed = false;
};

Previews::Previews(const QString& path, std::int64_t byteLimit)
    : m_shelf(std::make_shared<Shelf>()), m_byteLimit(byteLimit)
{
    m_shelf->path = path;
    m_shelf->load();
}

Previews::~Previews() = default;

bool Previews::isComplete() const
{
    const std::scoped_lock lock(m_shelf->mutex);
    return m_shelf->isComplete;
}

FrameRange Previews::frames() const
{
    const std::scoped_lock lock(m_shelf->mutex);
    return {Frame{0}, Frame{static_cast<int>(m_shelf->records.size())}};
}

void Previews::add(Frame frame, const Picture& picture)
{
    if (frame != frames().end || isComplete()) {
        return;
    }
    if (!m_encoding) {
        m_encoding = std::make_unique<Encoding>();
        auto& encoder = m_encoding->encoder =
            unopenedEncoder(previewCodec, previewSize(picture.geometry().storedSize), 25);
        encoder->gop_size = longestGroup;
        encoder->flags |= AV_CODEC_FLAG_QSCALE;
        auto file = std::make_unique<QTemporaryFile>(m_shelf->path + ".XXXXXX");
        m_encoding->hasFailed = !file->open() || avcodec_open2(encoder.get(), nullptr, nullptr) < 0;
        m_encoding->file = file.get();
        const std::scoped_lock lock(m_shelf->mutex);
        m_shelf->file = std::move(file);
    }
    Encoding& encoding = *m_encoding;
    if (encoding.hasFailed || encoding.bytes > m_byteLimit) {
        return;
    }
    const QSize size(encoding.encoder->width, encoding.encoder->height);
    const Owned<AVFrame> small = encoding.scaler.scaled(picture.pixels(), size, AV_PIX_FMT_YUV420P, SWS_AREA);
    if (!small) {
        return;
    }
    small->pts = frame.index;
    small->quality = previewQuantiser * FF_QP2LAMBDA;
    small->pict_type = frame == m_shelf->groupStartOf(frame) ? AV_PICTURE_TYPE_I : AV_PICTURE_TYPE_NONE;
    const auto shelve = [&](const AVPacket& packet) {
        const QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(packet.data), packet.size);
        encoding.bytes += packet.size;
        const PreviewRecord record{0, packet.size, digestOf(bytes), picture.geometry(), small->colorspace};
        return packet.pts == frame.index && m_shelf->append(bytes, record) ? 0 : AVERROR(EIO);
    };
    encoding.hasFailed = encodeFrame(*encoding.encoder, small.get(), shelve) < 0;
}

void Previews::complete()
{
    const std::unique_ptr<Encoding> encoding = std::move(m_encoding);
    if (encoding && !encoding->hasFailed) {
        QByteArray table;
        appendRecords(table, m_shelf->records);
        table = sealed(table);
        appendRecord(table, qint64{encoding->bytes});
        if (m_shelf->append(table, std::nullopt)) {
            const std::scoped_lock lock(m_shelf->mutex);
            QFile::remove(m_shelf->path);
            encoding->file->setAutoRemove(false);
            encoding->file->setAutoRemove(!encoding->file->rename(m_shelf->path));
            // Renaming closed it.
            m_shelf->file = std::make_unique<QFile>(m_shelf->path);
            m_shelf->file->open(QIODevice::ReadOnly);
        }
    }
    const std::scoped_lock lock(m_shelf->mutex);
    m_shelf->isComplete = true;
}

struct Previews::Reader::Decoding {
    Decoder decoder;
    FrameRange frames; ///< Decoded so far, of one group.
    std::vector<Picture> pictures;
};

Previews::Reader::Reader(const Previews& previews) : m_shelf(previews.m_shelf) {}

Previews::Reader::~Reader() = default;

Frame Previews::Reader::cheapestNear(Frame frame) const
{
    return m_shelf->groupStartOf(frame);
}

std::optional<Picture> Previews::Reader::picture(Frame frame)
{
    if (!m_decoding) {
        const Owned<AVCodecParameters> parameters(avcodec_parameters_alloc());
        parameters->codec_type = AVMEDIA_TYPE_VIDEO;
        parameters->codec_id = previewCodec;
        auto decoder = Decoder::open(*parameters, m_shelf->path, 1);
        if (!decoder) {
            return std::nullopt;
        }
        m_decoding = std::make_unique<Decoding>(Decoding{.decoder = std::move(*decoder)});
    }
    Decoding& group = *m_decoding;
    if (const Frame first = cheapestNear(frame); first != group.frames.first) {
        group.frames = {first, first};
        group.pictures.clear();
    }
    for (; group.frames.end <= frame; ++group.frames.end) {
        PreviewRecord record;
        const Owned<AVPacket> packet = m_shelf->packet(group.frames.end, record);
        if (!packet) {
            return std::nullopt;
        }
        const AVPacket* unfed = packet.get();
        const auto decoded = group.decoder.next([&] { return std::exchange(unfed, nullptr); });
        if (!decoded) {
            m_decoding.reset();
            return std::nullopt;
        }
        Owned<AVFrame> pixels(av_frame_clone(&decoded->pixels()));
        pixels->colorspace = static_cast<AVColorSpace>(record.colourMatrix);
        group.pictures.emplace_back(std::move(pixels), record.geometry);
    }
    return group.pictures[frame - group.frames.first];
}

} // namespace kinemark
