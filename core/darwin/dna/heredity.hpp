#pragma once

#include <cstdint>
#include <unordered_map>

#include "core/common/random.hpp"
#include "core/darwin/dna/genome.hpp"

namespace palestra::darwin {

/// The share of two genomes' words that have no counterpart in the other, from 0 to 1.
double genetic_distance(const Genome& mother, const Genome& father);

/// Makes the genomes that deletion, infection and sex give. Many bots delete the same gene as soon as they
/// are born, so it remembers what it has made. Forgetting changes no result.
class GenePool {
 public:
  GenomePtr without_gene(const Genome& genome, int gene);
  /// Inserts gene `gene` of `donor` after gene `after` of `host`; 0 is the very start.
  GenomePtr with_gene(const Genome& host, int after, const Genome& donor, int gene, bool same_species);
  GenomePtr cross(const Genome& mother, const Genome& father, bool same_species, Random& random);
  double distance(const Genome& mother, const Genome& father);

 private:
  template <typename Make>
  GenomePtr remember(std::uint64_t key, Make make);

  std::unordered_map<std::uint64_t, GenomePtr> genomes_;
  int words_held_ = 0;
  std::unordered_map<std::uint64_t, double> distances_;
};

}  // namespace palestra::darwin
