#pragma once

#include <memory>

#include "wasm/worker/job.hpp"

namespace palestra::page {

/// Plays games for a Series.
std::unique_ptr<worker::Job> make_series_job();
/// Sends single requests for a BotCaller.
std::unique_ptr<worker::Job> make_probe_job();

}  // namespace palestra::page
