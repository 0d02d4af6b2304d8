package dev.deckle.runtime.mechanic.link;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.PlaceCharacter;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import java.util.ArrayList;
import java.util.List;

/**
 * A side-on yard. The player stands 10 m up with four characters, at a gap from X = 1 to 5 that has
 * a mount on each side.
 */
public final class Gorge {
  public final Yard yard = new Yard();
  public final List<SceneObject> party = new ArrayList<>();

  public Gorge() {
    yard.box("Near cliff", new Vec3(-4, 9, 0), new Vec3(10, 2, 3), new Body());
    yard.box("Far cliff", new Vec3(10, 9, 0), new Vec3(10, 2, 3), new Body());
    yard.add("Left", new Vec3(1, 9.75, 0), new MountPoint());
    yard.add("Right", new Vec3(5, 9.75, 0), new MountPoint());
    yard.put(
        yard.player
            .placed(new Placement().at(new Vec3(0, 10, 0)))
            .with(new Linker())
            .with(
                Yard.with(
                    yard.player.component(Player.class).orElseThrow(),
                    "view",
                    Player.View.SIDE_ON)));
    for (int i = 0; i < 4; i++) {
      party.add(
          yard.box(
              "Cat " + i,
              new Vec3(-20, 1, 0),
              new Vec3(0.94, 0.5, 0.5),
              Yard.with(new Linkable(), "startsInParty", true)));
    }
  }

  public PlaceCharacter place(int character, double x, double y, double degrees) {
    return new PlaceCharacter(Yard.ref(party.get(character)), new Vec3(x, y, 0), degrees);
  }
}
