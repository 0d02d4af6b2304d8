package dev.deckle.studio.edit;

import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;

/** Finds and moves the two ends of a jump check. Marks and points come in the world's space. */
public final class JumpMarkEdits {
  private static final int DECIMALS = 3;

  private JumpMarkEdits() {}

  public static Vec3 landing(SceneObject mark) {
    return mark.placement().pose().toWorld(check(mark).landing());
  }

  public static JumpCheck check(SceneObject mark) {
    return mark.component(JumpCheck.class).orElseThrow();
  }

  public static SceneObject withLanding(SceneObject mark, Vec3 point) {
    return mark.with(
        new JumpCheck(
            check(mark).expected(), mark.placement().pose().toLocal(point).rounded(DECIMALS)));
  }

  /** The landing stays where it is. */
  public static SceneObject withTakeOff(SceneObject mark, Vec3 point) {
    return withLanding(mark.placed(mark.placement().at(point.rounded(DECIMALS))), landing(mark));
  }
}
