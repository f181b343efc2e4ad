package lang

// This file lists the slots of SystemProps.Raw, which differ between releases.

// The runs of slots that all releases share.
const (
	displaySlots = "display_country display_language display_script display_variant "
	formatSlots  = "file_separator format_country format_language format_script format_variant " +
		"ftp_nonProxyHosts ftp_proxyHost ftp_proxyPort http_nonProxyHosts http_proxyHost http_proxyPort " +
		"https_proxyHost https_proxyPort java_io_tmpdir line_separator "
	systemSlots  = "os_arch os_name os_version path_separator socksNonProxyHosts socksProxyHost socksProxyPort "
	machineSlots = "sun_arch_abi sun_arch_data_model sun_cpu_endian sun_cpu_isalist sun_io_unicode_encoding " +
		"sun_jnu_encoding sun_os_patch_level "
	userSlots = "user_dir user_home user_name"
)

// platformPropertyOrder returns the names of a release's slots, separated by spaces.
func platformPropertyOrder(release int) string {
	switch {
	case release < 21:
		return displaySlots + "file_encoding " + formatSlots + systemSlots + machineSlots +
			"stderr_encoding stdout_encoding " + userSlots
	case release < 25:
		return displaySlots + "file_encoding " + formatSlots + systemSlots +
			"stderr_encoding stdout_encoding " + machineSlots + userSlots
	}
	return displaySlots + formatSlots + "native_encoding " + systemSlots +
		"stderr_encoding stdin_encoding stdout_encoding " + machineSlots + userSlots
}
