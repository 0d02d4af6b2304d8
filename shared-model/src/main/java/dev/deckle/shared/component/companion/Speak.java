package dev.deckle.shared.component.companion;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Plays one of the sounds of a companion's own voice, where it is.")
@Label("Companion speaks")
@Says("make {companion} give its {line} sound")
public record Speak(
    @Doc("The companion.") @Needs(Companion.class) Target companion,
    @Doc("Which of its sounds.") Voice.Line line)
    implements Action {
  public Speak() {
    this(new Target(), Voice.Line.CHATTER);
  }
}
