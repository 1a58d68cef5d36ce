#pragma once

#include <memory>

#include "wasm/worker/job.hpp"

namespace palestra::page::darwin_page {

/// Plays the match of a LiveMatch.
std::unique_ptr<worker::Job> make_match_job();
/// Runs the world of a LiveWorld.
std::unique_ptr<worker::Job> make_world_job();
/// Takes {"trials": names, "dna": one or two of {"name", "text"}, "settings", "seed"}, and posts {"trial",
/// "report"} for each.
std::unique_ptr<worker::Job> make_trials_job();

}  // namespace palestra::page::darwin_page
