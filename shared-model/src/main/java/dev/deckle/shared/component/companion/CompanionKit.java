package dev.deckle.shared.component.companion;

import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import java.util.List;

@Doc(
    "The heads, torsos, arms, legs and voices that companions are put together from, and how they move.")
public record CompanionKit(
    Id id,
    @Doc("Shown where a kit is chosen.") String name,
    @Doc("Each companion gets one for each place on its body.") @Hidden List<CompanionPart> parts,
    @Doc("Each companion gets one. With none, they are silent.") List<Voice> voices,
    @Doc("How the parts swing at their sockets.") Sway sway,
    @Doc("How they keep up with the player.") Manners following)
    implements Asset {
  public CompanionKit {
    parts = List.copyOf(parts);
    voices = List.copyOf(voices);
  }

  public CompanionKit() {
    this(Id.random(), "Companion kit", List.of(), List.of(), new Sway(), new Manners());
  }

  public CompanionKit withParts(List<CompanionPart> changed) {
    return new CompanionKit(id, name, changed, voices, sway, following);
  }

  /** Those that can go in one place on the body. */
  public List<CompanionPart> partsFor(CompanionPart.Role place) {
    return parts.stream().filter(part -> part.fits(place)).toList();
  }
}
