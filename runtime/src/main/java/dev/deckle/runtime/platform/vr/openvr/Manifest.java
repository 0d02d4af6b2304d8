package dev.deckle.runtime.platform.vr.openvr;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.platform.vr.HeadsetFault;
import dev.deckle.shared.io.UserFolders;
import dev.deckle.shared.problem.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntBiFunction;
import org.lwjgl.openvr.VR;
import org.lwjgl.openvr.VRInput;
import org.lwjgl.system.MemoryStack;

/**
 * The action manifest and its default bindings. The runtime reads them as real files, so they are
 * copied out of the jar.
 */
final class Manifest {
  static final String ACTION_SET = "/actions/game";
  private static final List<String> FILES = List.of("actions.json", "vive.json", "index.json");

  private Manifest() {}

  /** Gives them to the runtime. This must come before any event is polled. */
  static void install() {
    Path folder = UserFolders.headset().toAbsolutePath();
    try {
      Files.createDirectories(folder);
      for (String name : FILES) {
        try (InputStream stored =
            requireNonNull(Manifest.class.getResourceAsStream("/deckle/openvr/" + name))) {
          Files.write(folder.resolve(name), stored.readAllBytes());
        }
      }
    } catch (IOException failure) {
      throw new HeadsetFault(
          HeadsetFault.Kind.FAILED,
          folder
              + ": The controllers' bindings could not be written: "
              + Refusal.cause(failure)
              + ".");
    }
    try (MemoryStack stack = MemoryStack.stackPush()) {
      check(
          VRInput.VRInput_SetActionManifestPath(
              stack.UTF8(folder.resolve(FILES.get(0)).toString())),
          FILES.get(0));
    }
  }

  static long actionSet() {
    return handle(VRInput::VRInput_GetActionSetHandle, ACTION_SET);
  }

  /** By its path within the set, such as {@code in/trigger}. */
  static long action(String name) {
    return handle(VRInput::VRInput_GetActionHandle, ACTION_SET + "/" + name);
  }

  static long device(String path) {
    return handle(VRInput::VRInput_GetInputSourceHandle, path);
  }

  private static long handle(ToIntBiFunction<CharSequence, LongBuffer> ask, String name) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      LongBuffer handle = stack.callocLong(1);
      check(ask.applyAsInt(name, handle), name);
      return handle.get(0);
    }
  }

  private static void check(int error, String subject) {
    if (error != VR.EVRInputError_VRInputError_None) {
      throw new HeadsetFault(
          HeadsetFault.Kind.FAILED, "OpenVR: input error " + error + " for " + subject + ".");
    }
  }
}
