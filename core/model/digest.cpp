#include "model/digest.h"

#include <xxhash.h>

namespace kinemark {

Digest digestOf(QByteArrayView bytes)
{
    return {static_cast<std::int64_t>(XXH3_64bits(bytes.data(), bytes.size()))};
}

Hasher::Hasher() : m_state(XXH3_createState(), [](XXH3_state_s* state) { XXH3_freeState(state); })
{
    XXH3_64bits_reset(m_state.get());
}

void Hasher::addBytes(QByteArrayView bytes)
{
    XXH3_64bits_update(m_state.get(), bytes.data(), bytes.size());
}

Digest Hasher::digest() const
{
    return {static_cast<std::int64_t>(XXH3_64bits_digest(m_state.get()))};
}

} // namespace kinemark
