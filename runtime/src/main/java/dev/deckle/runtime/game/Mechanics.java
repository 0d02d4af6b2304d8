package dev.deckle.runtime.game;

import dev.deckle.runtime.mechanic.animate.Animating;
import dev.deckle.runtime.mechanic.collect.Collecting;
import dev.deckle.runtime.mechanic.companion.Accompanying;
import dev.deckle.runtime.mechanic.cut.Slicing;
import dev.deckle.runtime.mechanic.cut.Snipping;
import dev.deckle.runtime.mechanic.drawing.Recognising;
import dev.deckle.runtime.mechanic.effect.Emitting;
import dev.deckle.runtime.mechanic.feel.Feeling;
import dev.deckle.runtime.mechanic.flight.Flying;
import dev.deckle.runtime.mechanic.glue.Dabbing;
import dev.deckle.runtime.mechanic.glue.Gluing;
import dev.deckle.runtime.mechanic.hand.Guiding;
import dev.deckle.runtime.mechanic.hand.Handling;
import dev.deckle.runtime.mechanic.joint.Joining;
import dev.deckle.runtime.mechanic.land.Streaming;
import dev.deckle.runtime.mechanic.link.Linking;
import dev.deckle.runtime.mechanic.link.Placing;
import dev.deckle.runtime.mechanic.move.Moving;
import dev.deckle.runtime.mechanic.objects.Changing;
import dev.deckle.runtime.mechanic.objects.Shifting;
import dev.deckle.runtime.mechanic.paint.Painting;
import dev.deckle.runtime.mechanic.player.Walking;
import dev.deckle.runtime.mechanic.respawn.Respawning;
import dev.deckle.runtime.mechanic.sound.Sounding;
import dev.deckle.runtime.mechanic.sound.Soundscape;
import dev.deckle.runtime.mechanic.spawn.Spawning;
import dev.deckle.runtime.mechanic.tool.Equipping;
import dev.deckle.runtime.mechanic.tool.Erasing;
import dev.deckle.runtime.mechanic.touch.Touching;
import dev.deckle.runtime.mechanic.water.Buoying;
import dev.deckle.runtime.mechanic.zone.ZoneWatch;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.World;
import java.util.List;
import java.util.function.Function;

/** Every mechanic, in the order in which they run. */
final class Mechanics {
  static final List<Function<World, Mechanic>> ORDER =
      List.of(
          Changing::new,
          Slicing::new,
          Shifting::new,
          Moving::new,
          Spawning::new,
          Linking::new,
          Placing::new,
          Flying::new,
          Walking::new,
          Equipping::new,
          Handling::new,
          Guiding::new,
          Snipping::new,
          Painting::new,
          Erasing::new,
          Dabbing::new,
          Gluing::new,
          Recognising::new,
          Buoying::new,
          Joining::new,
          Respawning::new,
          Accompanying::new,
          Animating::new,
          Touching::new,
          Collecting::new,
          Feeling::new,
          Emitting::new,
          ZoneWatch::new,
          Sounding::new,
          Soundscape::new,
          Streaming::new);

  private Mechanics() {}
}
