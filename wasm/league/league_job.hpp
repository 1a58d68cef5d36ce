#pragma once

#include <memory>

#include "wasm/worker/job.hpp"

namespace palestra::page {

/// Takes fixtures' tickets, does them in the order given, and posts an outcome for each.
std::unique_ptr<worker::Job> make_league_job();

}  // namespace palestra::page
