#pragma once

#include "video/decoder.h"
#include "video/demuxer.h"
#include "video/frame_index.h"
#include "video/frame_reader.h"

namespace kinemark {

/// Random access that distrusts seeks. It seeks near a key packet, learns where it landed from the packets' content,
/// and accepts a picture only if its digest is the one that the verifying pass recorded. Failing that it starts
/// from ever earlier key packets, and last of all decodes from the start exactly as the pass did.
class ExactReader final : public FrameReader {
public:
    /// `onOutdated` is called if the file turns out not to be the one that `index` was made from.
    ExactReader(QString path, std::shared_ptr<const FrameIndex> index, std::function<void()> onOutdated);

    Result<> read(FrameRange range, const PictureSink& sink, const std::stop_token& stop) override;

private:
    enum class Route {
        None,
        Leaping,  ///< From a key packet, leaving out all B-pictures until near the wanted one.
        Skipping, ///< From a key packet, leaving out pictures that the wanted ones do not need.
        Whole,    ///< From a key packet, every picture.
        Careful,  ///< The same on one thread.
        Counting, ///< From the start of the file, as the verifying pass did.
    };

    Result<std::optional<Picture>> find(Frame wanted, const std::stop_token& stop);
    bool canContinueTo(Frame wanted) const;
    Result<> start(PacketNumber packet, Route route);
    Result<> reopen();
    bool seekTo(PacketNumber packet);
    /// `packet` is the one that the demuxer gave last, and has the number `number`.
    bool skipTo(PacketNumber goal, AVPacket* packet, PacketNumber number);
    Skipped skippable(const PacketRecord& packet, Frame wanted) const;
    const AVPacket* feed(Frame wanted);
    std::optional<Picture> decodeTo(Frame wanted, const std::stop_token& stop);

    QString m_path;
    std::shared_ptr<const FrameIndex> m_index;
    std::function<void()> m_onOutdated;
    std::optional<Demuxer> m_demuxer;
    std::optional<Decoder> m_decoder;
    int m_threads = 0;
    Route m_route = Route::None;
    Route m_boldest = Route::Leaping; ///< The quickest route that has not been seen to fail on this video.
    bool m_packetsDiffer = false;
    AVPacket* m_waiting = nullptr; ///< Read while seeking, and not fed yet.
    Owned<AVPacket> m_hollow;
    PacketNumber m_nextPacket = 0;
    PacketNumber m_lastPacket = 0;
    Frame m_reachable; ///< Earlier frames have been passed or may have been left out.
};

} // namespace kinemark
