// Says why a lot cannot be emptied.
#pragma once

#include <string>
#include <vector>

#include "problems/cars/algorithm/clearing.hpp"
#include "util/notation.hpp"

namespace plegma::cars {

/// Empty if the lot can be emptied.
inline std::vector<Square> find_jam(const Lot& lot) {
  Gates gates(lot);
  return clear(gates).jam;
}

inline Text describe_jam(const Lot& lot, const std::vector<Square>& jam) {
  std::string cycle;
  for (const Square car : jam) cycle += name_of(car) + " " + lot.letter_at(car) + " -> ";
  return say({"the lot cannot be emptied; each of these cars has the next in its way: {0}",
              "ο χώρος δεν μπορεί να αδειάσει· καθένα από αυτά τα αυτοκίνητα έχει το επόμενο "
              "στον δρόμο του: {0}"},
             cycle + name_of(jam.front()));
}

}  // namespace plegma::cars
