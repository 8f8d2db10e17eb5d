#include "engine/tablebase/fathom.h"

namespace basil {

absl::StatusOr<Fathom> LoadFathom() {
  return Fathom{tb_init, tb_probe_wdl_impl, tb_probe_root_impl};
}

}  // namespace basil
