package dev.deckle.studio.exchange;

import dev.deckle.shared.io.glb.GlbFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The textures of an OBJ or an FBX that Assimp reads but has no place for in a GLB. The child lists
 * them in a file, and the studio adds them.
 */
final class UnwrittenTextures {
  private UnwrittenTextures() {}

  static void add(Path model, GlbFile converted) throws IOException {
    for (String line : Files.readAllLines(listOf(model))) {
      String[] parts = line.split("\t", 3);
      converted.carry(Integer.parseInt(parts[0]), parts[1], parts[2]);
    }
  }

  static Path listOf(Path model) {
    return Path.of(model + ".textures");
  }
}
