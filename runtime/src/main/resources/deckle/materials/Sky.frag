#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Daylight.glsllib"

in vec3 direction;

void main() {
    vec3 towards = normalize(direction);
    vec3 light = mix(m_SkyTop, m_SkyHorizon, pow(1.0 - clamp(towards.y, 0.0, 0.999), 4.0));
    float nearSun = max(dot(towards, m_TowardsSun), 0.0);
    light += m_SunColour * (0.25 * pow(nearSun, 24.0) + smoothstep(0.9990, 0.9993, nearSun));
    gl_FragColor = vec4(toDisplay(light), 1.0);
}
