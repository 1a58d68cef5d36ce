#pragma once

#include <memory>

#include "core/common/helpers.hpp"

namespace palestra::host {

/// Threads that are ready within microseconds while they are often used, and sleep otherwise. Their work must
/// not throw. Throws InputError if they cannot be started.
std::unique_ptr<Helpers> start_helper_threads(int count);

}  // namespace palestra::host
