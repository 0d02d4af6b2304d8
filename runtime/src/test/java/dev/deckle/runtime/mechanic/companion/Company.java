package dev.deckle.runtime.mechanic.companion;

import dev.deckle.runtime.Drive;
import dev.deckle.shared.Kits;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.Manners;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;

/** A yard with a kit in it, for the tests of companions. */
abstract class Company {
  final Yard yard = new Yard();
  final CompanionKit kit = Kits.boxes(yard, 3);
  final Manners manners = kit.following();

  SceneObject waiting(Vec3 at, Object... changes) {
    return yard.add("Pip", at, Yard.with(Yard.with(new Companion(), "kit", Ref.to(kit)), changes));
  }

  SceneObject following(Vec3 at, Object... changes) {
    SceneObject object = waiting(at, changes);
    return yard.put(
        object.with(
            Yard.with(object.component(Companion.class).orElseThrow(), "startsFound", true)));
  }

  static double distance(Drive drive, SceneObject object) {
    return drive.at(object).minus(drive.feet()).horizontal().length();
  }
}
