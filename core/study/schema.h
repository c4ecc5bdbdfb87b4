#pragma once

#include <span>

namespace ks {

/// SQL scripts; the one at index N takes study.db from format N to N + 1.
using Migrations = std::span<const char *const>;

/// The product's migrations. A released one never changes: add another.
Migrations studyMigrations();

} // namespace ks
