#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Vertex.glsllib"
#import "deckle/materials/Daylight.glsllib"
#import "deckle/materials/Noise.glsllib"
#import "deckle/materials/Fog.glsllib"
#import "deckle/materials/Lamps.glsllib"
#import "deckle/materials/Particle.glsllib"

uniform vec3 g_CameraPosition;
uniform vec3 g_CameraUp;
uniform vec3 g_CameraLeft;
uniform vec3 m_Tint;

// The particle's middle, and half of the way that it is drawn out along.
in vec3 inPosition;
in vec3 inNormal;
// Which corner this is, half of the particle's size, and its turn.
in vec4 inTexCoord;
in vec4 inColor;

out vec2 corner;
out vec4 paint;

vec3 unit(vec3 way) {
    return way / max(length(way), 1e-9);
}

void main() {
    corner = inTexCoord.xy;
    float size = inTexCoord.z;
    vec3 toEye = g_CameraPosition - inPosition;
    vec3 offset;
    if (m_Form == PARTICLES) {
        float turn = inTexCoord.w;
        vec2 at = corner * size;
        if (m_Outline == SQUARE || m_Outline == LEAF) {
            at.x *= mix(0.15, 1.0, abs(cos(1.7 * turn)));
        }
        offset = g_CameraUp * (at.x * sin(turn) + at.y * cos(turn)) - g_CameraLeft * (at.x * cos(turn) - at.y * sin(turn));
    } else if (m_Form == STREAKS) {
        // One that has come to rest is still a dot.
        vec3 across = unit(cross(inNormal + g_CameraUp * 1e-5, toEye));
        offset = across * corner.x * size + (inNormal + cross(unit(toEye), across) * size) * corner.y;
    } else {
        offset = unit(cross(inNormal, toEye)) * corner.x * size;
    }
    paint = vec4(inColor.rgb * m_Tint, inColor.a * smoothstep(0.1, 0.5, length(toEye)));
    vec4 world = toWorld(inPosition + offset);
    vec3 light = toLinear(paint.rgb);
    if (m_Shading == LIT) {
        vec3 falling = m_Ambient[1] * 0.83 + m_SunColour * 0.6 * smoothstep(-0.1, 0.4, m_TowardsSun.y);
        for (int i = 0; i < m_LampCount; i++) {
            vec3 towards;
            falling += 0.6 * lampAt(i, world.xyz, towards);
        }
        light *= falling;
    }
    vec4 fog = fogBetween(g_CameraPosition, world.xyz);
    // What glows is added to a picture that has the fog's own light already.
    paint.rgb = toDisplay(light * fog.a + (m_Shading == GLOWING ? vec3(0.0) : fog.rgb));
    gl_Position = toClip(world);
}
