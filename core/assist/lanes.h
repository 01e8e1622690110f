#pragma once

#include <cstring>

// Loops over these compile to vector instructions, and to wider ones where the processor has them.

// The choice is made before the thread sanitizer has started, which it does not survive.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define KINEMARK_VECTORISED __attribute__((target_clones("arch=x86-64-v3", "default"), flatten))
#else
#define KINEMARK_VECTORISED
#endif

namespace kinemark {

inline constexpr int laneCount = 8;

/// Eight floats at any address.
using Lanes = float __attribute__((vector_size(4 * laneCount), aligned(4), may_alias));

inline const Lanes& lanesAt(const float* address)
{
    return *reinterpret_cast<const Lanes*>(address);
}
inline void addTo(float* address, const Lanes& lanes)
{
    const Lanes sum = lanesAt(address) + lanes;
    std::memcpy(address, &sum, sizeof sum);
}

/// For containers, which would drop the attributes of the type itself.
struct LaneSum {
    Lanes lanes{};
};

inline float sumOf(const Lanes& lanes)
{
    return (lanes[0] + lanes[4] + (lanes[1] + lanes[5])) + (lanes[2] + lanes[6] + (lanes[3] + lanes[7]));
}

} // namespace kinemark
