#include "model/allocator.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace kinemark {

void prepareAllocator()
{
#ifdef __GLIBC__
    mallopt(M_TOP_PAD, 64 << 20);
#endif
}

} // namespace kinemark
