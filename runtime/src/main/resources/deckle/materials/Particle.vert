#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Vertex.glsllib"
#import "deckle/materials/Daylight.glsllib"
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
    if (m_Shading == LIT) {
        vec3 daylight = mix(m_SkyTop, m_SkyHorizon, 0.55) * 0.55 + m_SunColour * 0.6 * smoothstep(-0.1, 0.4, m_TowardsSun.y);
        paint.rgb = toDisplay(toLinear(paint.rgb) * daylight);
    }
    gl_Position = toClip(toWorld(inPosition + offset));
}
