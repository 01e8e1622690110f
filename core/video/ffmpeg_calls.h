#pragma once

// FFmpeg is loaded on first use. With all that it depends on it takes two thirds of a program's start, and most
// commands read no video. The names below hide FFmpeg's own, so calls look as usual; one that is missing fails to link.

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/imgutils.h>
#include <libavutil/md5.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>
}

#include <QtGlobal>

namespace kinemark {

enum class FFmpegLibrary { Util, Codec, Format, Scale };

/// From the major version that this was built with. Ends the program if that is not installed.
QFunctionPointer findInFFmpeg(FFmpegLibrary library, const char* name);

/// `Lookup` is another type for each function, so that each has an address of its own.
template <class Lookup, class Value, class... Arguments> struct FFmpegCall {
    Value operator()(Arguments... arguments) const
    {
        static const auto address = reinterpret_cast<Value (*)(Arguments...)>(Lookup::find());
        return address(arguments...);
    }
};

template <class Lookup, class Value, class... Arguments>
FFmpegCall<Lookup, Value, Arguments...> callLike(Value (*function)(Arguments...));

#define KINEMARK_FFMPEG(library, name)                                                                                 \
    struct name##Lookup {                                                                                              \
        static QFunctionPointer find() { return findInFFmpeg(FFmpegLibrary::library, #name); }                         \
    };                                                                                                                 \
    inline constexpr decltype(callLike<name##Lookup>(::name)) name

KINEMARK_FFMPEG(Util, av_buffer_pool_get);
KINEMARK_FFMPEG(Util, av_buffer_pool_init);
KINEMARK_FFMPEG(Util, av_buffer_pool_uninit);
KINEMARK_FFMPEG(Util, av_d2q);
KINEMARK_FFMPEG(Util, av_dict_free);
KINEMARK_FFMPEG(Util, av_dict_set);
KINEMARK_FFMPEG(Util, av_frame_alloc);
KINEMARK_FFMPEG(Util, av_frame_clone);
KINEMARK_FFMPEG(Util, av_frame_free);
KINEMARK_FFMPEG(Util, av_frame_get_buffer);
KINEMARK_FFMPEG(Util, av_frame_get_side_data);
KINEMARK_FFMPEG(Util, av_frame_make_writable);
KINEMARK_FFMPEG(Util, av_free);
KINEMARK_FFMPEG(Util, av_get_pix_fmt_name);
KINEMARK_FFMPEG(Util, av_image_fill_arrays);
KINEMARK_FFMPEG(Util, av_image_get_buffer_size);
KINEMARK_FFMPEG(Util, av_image_get_linesize);
KINEMARK_FFMPEG(Util, av_log_set_callback);
KINEMARK_FFMPEG(Util, av_md5_alloc);
KINEMARK_FFMPEG(Util, av_md5_final);
KINEMARK_FFMPEG(Util, av_md5_init);
KINEMARK_FFMPEG(Util, av_md5_update);
KINEMARK_FFMPEG(Util, av_opt_set);
KINEMARK_FFMPEG(Util, av_opt_set_int);
KINEMARK_FFMPEG(Util, av_pix_fmt_count_planes);
KINEMARK_FFMPEG(Util, av_pix_fmt_desc_get);
KINEMARK_FFMPEG(Util, av_strerror);

KINEMARK_FFMPEG(Codec, av_new_packet);
KINEMARK_FFMPEG(Codec, av_packet_alloc);
KINEMARK_FFMPEG(Codec, av_packet_clone);
KINEMARK_FFMPEG(Codec, av_packet_free);
KINEMARK_FFMPEG(Codec, av_packet_make_writable);
KINEMARK_FFMPEG(Codec, av_packet_rescale_ts);
KINEMARK_FFMPEG(Codec, av_packet_unref);
KINEMARK_FFMPEG(Codec, av_shrink_packet);
KINEMARK_FFMPEG(Codec, avcodec_alloc_context3);
KINEMARK_FFMPEG(Codec, avcodec_find_decoder);
KINEMARK_FFMPEG(Codec, avcodec_find_encoder);
KINEMARK_FFMPEG(Codec, avcodec_flush_buffers);
KINEMARK_FFMPEG(Codec, avcodec_free_context);
KINEMARK_FFMPEG(Codec, avcodec_get_class);
KINEMARK_FFMPEG(Codec, avcodec_get_name);
KINEMARK_FFMPEG(Codec, avcodec_open2);
KINEMARK_FFMPEG(Codec, avcodec_parameters_alloc);
KINEMARK_FFMPEG(Codec, avcodec_parameters_free);
KINEMARK_FFMPEG(Codec, avcodec_parameters_from_context);
KINEMARK_FFMPEG(Codec, avcodec_parameters_to_context);
KINEMARK_FFMPEG(Codec, avcodec_receive_frame);
KINEMARK_FFMPEG(Codec, avcodec_receive_packet);
KINEMARK_FFMPEG(Codec, avcodec_send_frame);
KINEMARK_FFMPEG(Codec, avcodec_send_packet);
KINEMARK_FFMPEG(Codec, avcodec_version);

KINEMARK_FFMPEG(Format, av_guess_frame_rate);
KINEMARK_FFMPEG(Format, av_interleaved_write_frame);
KINEMARK_FFMPEG(Format, av_read_frame);
KINEMARK_FFMPEG(Format, av_seek_frame);
KINEMARK_FFMPEG(Format, av_write_trailer);
KINEMARK_FFMPEG(Format, avformat_alloc_output_context2);
KINEMARK_FFMPEG(Format, avformat_close_input);
KINEMARK_FFMPEG(Format, avformat_find_stream_info);
KINEMARK_FFMPEG(Format, avformat_free_context);
KINEMARK_FFMPEG(Format, avformat_get_class);
KINEMARK_FFMPEG(Format, avformat_new_stream);
KINEMARK_FFMPEG(Format, avformat_open_input);
KINEMARK_FFMPEG(Format, avformat_version);
KINEMARK_FFMPEG(Format, avformat_write_header);
KINEMARK_FFMPEG(Format, avio_closep);
KINEMARK_FFMPEG(Format, avio_open);
KINEMARK_FFMPEG(Format, avio_seek);
KINEMARK_FFMPEG(Format, avio_size);

KINEMARK_FFMPEG(Scale, sws_alloc_context);
KINEMARK_FFMPEG(Scale, sws_freeContext);
KINEMARK_FFMPEG(Scale, sws_getCoefficients);
KINEMARK_FFMPEG(Scale, sws_init_context);
KINEMARK_FFMPEG(Scale, sws_scale);
KINEMARK_FFMPEG(Scale, sws_setColorspaceDetails);

#if LIBAVCODEC_VERSION_MAJOR >= 61
KINEMARK_FFMPEG(Codec, av_packet_side_data_get);
#else
KINEMARK_FFMPEG(Format, av_stream_get_side_data);
#endif

#undef KINEMARK_FFMPEG

} // namespace kinemark
