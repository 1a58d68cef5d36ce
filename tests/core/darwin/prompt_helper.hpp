#pragma once

#include "core/common/helpers.hpp"

namespace palestra::darwin {

/// Does all its work at the start, so that every view that could be used is.
class PromptHelper final : public Helpers {
 public:
  int count() const override { return 1; }
  void start(std::function<void(int)> work) override { work(0); }
  void finish() override {}
};

}  // namespace palestra::darwin
