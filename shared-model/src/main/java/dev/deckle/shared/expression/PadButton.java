package dev.deckle.shared.expression;

import dev.deckle.shared.schema.Label;

/** A gamepad's buttons, named as on an Xbox's. Start always pauses, so it is not among them. */
public enum PadButton {
  A,
  B,
  X,
  Y,
  @Label("LB")
  LB,
  @Label("RB")
  RB,
  @Label("LT")
  LT,
  @Label("RT")
  RT,
  VIEW,
  LEFT_STICK,
  RIGHT_STICK,
  @Label("D-pad up")
  UP,
  @Label("D-pad down")
  DOWN,
  @Label("D-pad left")
  LEFT,
  @Label("D-pad right")
  RIGHT
}
