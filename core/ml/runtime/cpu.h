#pragma once

namespace ks {

/// Readies the process for tensors: so many threads, or for 0 one a core, and memory that is reused.
void setUpCpu(int threads);

} // namespace ks
