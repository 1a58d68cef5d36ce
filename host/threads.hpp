#pragma once

#include <cstdint>
#include <functional>

namespace palestra::host {

/// What a piece of work leaves to be done on the calling thread. It returns whether to go on.
using Finish = std::function<bool()>;

/// Runs work(0), work(1), ... work(count - 1) on `jobs` threads, and calls what each returns on this thread,
/// in the order of the indices. So the outcome never depends on `jobs`. Work that has started when a Finish
/// says stop is waited for and dropped. An exception from either half is rethrown here, in its turn.
void run_in_order(int jobs, std::int64_t count, const std::function<Finish(std::int64_t index)>& work);

/// Throws the InputError for a thread that could not be started.
[[noreturn]] void refuse_jobs(int jobs);

}  // namespace palestra::host
