#pragma once

#include <string>

#include "wasm/darwin/live_match.hpp"

// A match that has a frame, in words.
namespace palestra::page::darwin_page {

/// Why a round ended as it did, and how a finished match came out.
std::string describe_round(const LiveMatch& match, int index);
std::string describe_outcome(const LiveMatch& match);

/// The two lines over the field.
std::string title_of(const LiveMatch& match);
std::string caption_of(const LiveMatch& match);

}  // namespace palestra::page::darwin_page
