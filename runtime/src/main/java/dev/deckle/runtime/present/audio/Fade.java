package dev.deckle.runtime.present.audio;

/** A level that moves steadily to a goal. */
final class Fade {
  private double level;
  private double goal;
  private double secondsLeft;

  Fade(double level) {
    this.level = level;
    goal = level;
  }

  void to(double newGoal, double seconds) {
    goal = newGoal;
    secondsLeft = seconds;
    advance(0);
  }

  void advance(double seconds) {
    level = seconds >= secondsLeft ? goal : level + (goal - level) * seconds / secondsLeft;
    secondsLeft = Math.max(0, secondsLeft - seconds);
  }

  double level() {
    return level;
  }

  boolean isLeaving() {
    return goal == 0;
  }
}
