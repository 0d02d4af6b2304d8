package dev.deckle.shared.playthrough;

import java.util.List;

/** Every kind of step, in the order of the menus. */
public final class Steps {
  public static final List<Class<? extends Step>> KINDS =
      List.of(
          WalkTo.class,
          JumpTo.class,
          CutAt.class,
          Wait.class,
          ExpectPieces.class,
          ExpectNear.class,
          ExpectText.class,
          ExpectWin.class);

  private Steps() {}
}
