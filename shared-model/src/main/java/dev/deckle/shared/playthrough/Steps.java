package dev.deckle.shared.playthrough;

import java.util.List;

/** Every kind of step, in the order of the menus. */
public final class Steps {
  public static final List<Class<? extends Step>> KINDS =
      List.of(
          WalkToObject.class,
          WalkTo.class,
          JumpTo.class,
          HopTo.class,
          CrouchDown.class,
          StandUp.class,
          LookAtObject.class,
          LookAt.class,
          TakeTool.class,
          ThrowTool.class,
          CutAt.class,
          GlueAt.class,
          DrawThrough.class,
          EraseAt.class,
          PlaceCharacter.class,
          TakeCharacterBack.class,
          Shoot.class,
          Steer.class,
          FlyTo.class,
          Grab.class,
          WorkTo.class,
          CarryTo.class,
          TurnOver.class,
          ThrowAt.class,
          OpenHand.class,
          Use.class,
          PressWidget.class,
          SetSlider.class,
          Press.class,
          Hold.class,
          KeepHolding.class,
          LetGo.class,
          Wait.class,
          WaitUntil.class,
          Expect.class,
          ExpectPieces.class,
          ExpectNear.class,
          ExpectText.class,
          ExpectLevel.class,
          ExpectWin.class,
          ExpectLoss.class,
          ExpectQuit.class);

  private Steps() {}
}
