package dev.deckle.shared.problem;

/**
 * Names a cure that can be applied to a problem's subject. {@code validation.Fixes} carries it out.
 */
public enum Fix {
  ADD_NEEDED("Add it"),
  ADD_PLAYER("Add a player"),
  BRING_INTO_RANGE("Use the nearest"),
  ADD_POINT("Add a point"),
  GIVE_PARTY("Give it a Party"),
  MAKE_SIDE_ON("Make it side-on"),
  REMOVE_BODY("Remove the Body"),
  MAKE_MOVED("Make it moved"),
  MAKE_DYNAMIC("Make it dynamic"),
  JOIN_TO_WORLD("Join it to the world"),
  USE_FIRST_ANIMATION("Use the first"),
  DELETE_INSTANCE("Delete the instance"),
  USE_PRESET("Use a preset"),
  END_DOWNWARDS("Make it end going down"),
  START_UPWARDS("Make it start going up"),
  ADD_STAND_CURVE("Add a stand curve"),
  RESET_SCALE("Reset the scale"),
  STRAIGHTEN("Straighten it"),
  LOWER_LAND("Lower the land"),
  SNAP_ANCHORS("Snap to the surface"),
  FORGET_LOST_LANGUAGES("Go on without"),
  DISMISS("Dismiss"),
  SET_APART("Set it apart"),
  UNMARK("Unmark it"),
  SHOW_SCREENS("Show it at the start"),
  MARK_REVIEWED("Mark as reviewed");

  private final String label;

  Fix(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
