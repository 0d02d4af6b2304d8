package dev.deckle.shared.project;

import dev.deckle.shared.scene.Bend;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.Timeline;

/** Finds out whether a game ever bends its world. */
public final class Bending {
  private Bending() {}

  /** By a level's own setting, or by a timeline. */
  public static boolean isUsedIn(Project project) {
    String property = Words.key(Bend.class) + ".drop";
    return project.all(Level.class).stream().anyMatch(level -> level.sky().bend().drop() > 0)
        || project.all(Timeline.class).stream()
            .flatMap(timeline -> timeline.played().stream())
            .anyMatch(
                clip ->
                    clip.effect() instanceof Animate animate
                        && animate.animates().property().equals(property));
  }
}
