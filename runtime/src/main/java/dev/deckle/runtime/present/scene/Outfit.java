package dev.deckle.runtime.present.scene;

import dev.deckle.runtime.sim.Ambience;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.schema.Id;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What the surfaces of an object wear, following what timelines do to their materials. */
final class Outfit {
  private final Wardrobe wardrobe;

  /** The project's materials that it wears, each with what it was when it was last put on. */
  private final Map<Id, dev.deckle.shared.material.Material> worn = new HashMap<>();

  Outfit(Wardrobe wardrobe) {
    this.wardrobe = wardrobe;
  }

  /** One for each of the entity's sections. */
  List<Finish> finishes(Entity entity, UnaryOperator<dev.deckle.shared.material.Material> altered) {
    Wardrobe noting =
        new Wardrobe(
            wardrobe.project(),
            wardrobe.pictures(),
            stored -> {
              worn.put(stored.id(), altered.apply(stored));
              return altered.apply(stored);
            });
    return entity.shape().orElseThrow().mesh().sections().stream()
        .map(section -> noting.finish(entity.source(), section.surface()))
        .toList();
  }

  @SuppressWarnings("ReferenceEquality") // A material is another object only once it is changed.
  boolean isOutdated(Ambience ambience) {
    for (dev.deckle.shared.material.Material material : worn.values()) {
      if (ambience.of(material) != material) {
        return true;
      }
    }
    return false;
  }
}
