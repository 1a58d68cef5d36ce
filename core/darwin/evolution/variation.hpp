#pragma once

#include <string>
#include <vector>

#include "core/common/random.hpp"
#include "core/darwin/dna/dna.hpp"

namespace palestra::darwin {

/// Varies one bot for breeding. A world's mutations are blind, and nearly all of them do harm, which matches
/// are too dear to find out. These keep the grammar: they change amounts but never addresses, and add or drop
/// whole statements and genes. They are made in the bot's own text, so its comments and names survive.
class Variation {
 public:
  struct Piece {
    enum class Role { other, amount, shot_kind, ordering, store, condition, body_start, gene_end };
    /// The word of the original text in whose place it stands, or after which.
    int site = 0;
    std::string text;
    Role role = Role::other;
    /// It is an added statement's or gene's, and so goes on a line of its own.
    bool added = false;
    /// Whether a statement starts after it.
    bool closes = false;
  };
  /// In the order of the sites.
  using Variant = std::vector<Piece>;

  explicit Variation(Dna dna);

  const Variant& original() const { return original_; }
  /// With one change.
  Variant mutated(Variant variant, Random& random) const;
  /// Each gene and each definition comes from one or the other. One that only one has changed is likely kept.
  Variant crossed(const Variant& mother, const Variant& father, Random& random) const;

  /// The DNA, with a comment on each line that has changed.
  std::string text_of(const Variant& variant) const;

 private:
  struct Site {
    /// In the text.
    std::size_t start = 0;
    std::size_t length = 0;
    /// Sites of one gene share this, and each definition has its own.
    int group = 0;
  };

  Dna dna_;
  std::vector<Site> sites_;
  Variant original_;
};

}  // namespace palestra::darwin
