package dev.deckle.shared.component.link;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.linking.Suppleness;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import java.util.List;

@Doc("Lets the player of a side-on level collect characters, and link them into chains.")
@Label("Party")
public record Linker(
    @Doc("How near two characters' outlines must come to link.")
        @Label("Link reach")
        @Unit("m")
        @Range(min = 0.01, max = 10)
        @Live
        double reach,
    @Doc(
            "How far from the player a character can be placed. One can be taken back from any distance.")
        @Label("Places within")
        @Unit("m")
        @Range(min = 0.5, max = 1000)
        @Live
        double range,
    @Doc("How far one notch of the wheel turns a character.")
        @Unit("°")
        @Range(min = 0.1, max = 180)
        @Live
        double turnStep,
    @Doc(
            "At 1 chains are rigid. The lower it is, the more they sag under their own weight and what they carry.")
        @Range(min = 0.05, max = 1)
        @Live
        double stiffness,
    @Doc("No load makes a chain sag further.") @Unit("m") @Range(min = 0.01, max = 5) @Live
        double deepestSag,
    @Doc("How much the player makes a chain sag.")
        @Label("Player's mass")
        @Unit("kg")
        @Range(min = 0, max = 10_000)
        @Live
        double playerMass,
    @Doc(
            "How deep a placed character is along Z. What lies wholly before or behind that is not in its way.")
        @Unit("m")
        @Range(min = 0.05, max = 100)
        double thickness)
    implements Component, Conditional {
  public Linker() {
    this(0.25, 5, 15, 0.7, 0.35, 40, 1);
  }

  public Suppleness suppleness() {
    return new Suppleness(stiffness, deepestSag);
  }

  @Override
  public List<Class<? extends Component>> needs() {
    return List.of(Player.class);
  }

  @Override
  public boolean uses(String field) {
    return stiffness < 1 || !(field.equals("deepestSag") || field.equals("playerMass"));
  }
}
