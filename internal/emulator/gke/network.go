package gke

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"net/netip"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var locationPattern = regexp.MustCompile(`^[a-z]+-[a-z]+[0-9]+(-[a-z][a-z0-9]*)?$`)

func isZone(location string) bool { return strings.Count(location, "-") == 2 }

func regionOf(location string) string {
	if isZone(location) {
		return location[:strings.LastIndexByte(location, '-')]
	}
	return location
}

func defaultZones(location string) []string {
	switch {
	case isZone(location):
		return []string{location}
	case location == "us-east1" || location == "europe-west1":
		return []string{location + "-b", location + "-c", location + "-d"}
	}
	return []string{location + "-a", location + "-b", location + "-c"}
}

// arrangeZones checks the zones of a cluster or pool and puts them, as GKE does, in an order that is not sorted.
func arrangeZones(o object, location string) error {
	zones := slices.Compact(slices.Sorted(slices.Values(texts(o, "locations"))))
	for _, zone := range zones {
		if !isZone(zone) || regionOf(zone) != regionOf(location) {
			return invalid("Location %q is not a zone of region %q.", zone, regionOf(location))
		}
	}
	if last := len(zones) - 1; last > 0 {
		zones = slices.Concat(zones[last:], zones[:last])
	}
	o["locations"] = anys(zones)
	return nil
}

// allocateRange turns a size such as "/20" into a range inside 10.0.0.0/8, and checks a whole range.
func allocateRange(request string, seed ...any) (string, error) {
	if size, sizeOnly := strings.CutPrefix(request, "/"); sizeOnly {
		bits, err := strconv.Atoi(size)
		if err != nil || bits < 8 || bits > 29 {
			return "", invalid("%q is not a valid range size.", request)
		}
		return netip.PrefixFrom(address(10, seed...), bits).Masked().String(), nil
	}
	if _, err := netip.ParsePrefix(request); err != nil {
		return "", invalid("%q is not a valid CIDR range.", request)
	}
	return request, nil
}

func address(firstOctet byte, seed ...any) netip.Addr {
	var octets [4]byte
	binary.BigEndian.PutUint32(octets[:], uint32(hashNumber(seed...)))
	octets[0] = firstOctet
	return netip.AddrFrom4(octets)
}

// qualify turns a short name or a URL into a relative resource name.
func qualify(reference, collection string) string {
	if i := strings.Index(reference, "projects/"); i >= 0 {
		return reference[i:]
	}
	return collection + "/" + path.Base(reference)
}

// attachNetwork resolves a new cluster's network and allocates its ranges.
func attachNetwork(cluster object, name, seed string) error {
	project := "projects/" + projectOf(name)
	subnetworks := project + "/regions/" + regionOf(locationOf(name)) + "/subnetworks"
	network := qualify(cmp.Or(text(cluster, "network"), "default"), project+"/global/networks")
	subnetwork := qualify(cmp.Or(text(cluster, "subnetwork"), path.Base(network)), subnetworks)
	force(cluster, object{
		"network": path.Base(network), "networkConfig.network": network,
		"subnetwork": path.Base(subnetwork), "networkConfig.subnetwork": subnetwork,
	})
	if text(cluster, "privateClusterConfig.masterIpv4CidrBlock") != "" {
		fill(cluster, object{
			ipEndpoints + ".privateEndpointSubnetwork": fmt.Sprintf("%s/gke-%s-%s-pe-subnet", subnetworks, path.Base(name), seed[:8]),
		})
	}

	fill(cluster, object{"ipAllocationPolicy": object{}})
	policy := child(cluster, "ipAllocationPolicy")
	if flag(policy, "useRoutes") && flag(policy, "useIpAliases") {
		return invalid("IPAllocationPolicy cannot have both use_routes and use_ip_aliases.")
	}
	pods, err := allocateRange(cmp.Or(text(policy, "clusterIpv4CidrBlock"), text(cluster, "clusterIpv4Cidr"), "/14"), seed, "pods")
	if err != nil {
		return err
	}
	managedServices := "34.118.224.0/20"
	if flag(policy, "useRoutes") || policy["servicesSecondaryRangeName"] != nil {
		managedServices = ""
	}
	services, err := allocateRange(cmp.Or(text(policy, "servicesIpv4CidrBlock"), managedServices, "/20"), seed, "services")
	if err != nil {
		return err
	}
	force(cluster, object{"clusterIpv4Cidr": pods, "servicesIpv4Cidr": services})
	if flag(policy, "useRoutes") {
		cluster["nodeIpv4CidrSize"] = 24
		return nil
	}
	force(policy, object{
		"useIpAliases": true, "clusterIpv4Cidr": pods, "clusterIpv4CidrBlock": pods,
		"servicesIpv4Cidr": services, "servicesIpv4CidrBlock": services,
	})
	fill(policy, object{
		"clusterSecondaryRangeName":     fmt.Sprintf("gke-%s-pods-%s", path.Base(name), seed[:8]),
		"networkTierConfig.networkTier": "NETWORK_TIER_DEFAULT",
		"podCidrOverprovisionConfig":    object{},
		"stackType":                     "IPV4",
	})
	fill(cluster, object{"defaultMaxPodsConstraint.maxPodsPerNode": "110"})
	return nil
}

const (
	ipEndpoints        = "controlPlaneEndpointsConfig.ipEndpointsConfig"
	authorizedNetworks = ipEndpoints + ".authorizedNetworksConfig"
)

// assignEndpoints gives the control plane the addresses that its settings call for.
func assignEndpoints(cluster object, name string) {
	id := text(cluster, "id")
	dns := fmt.Sprintf("gke-%s-%s.%s.gke.goog", hashText(36, id), projectNumber(projectOf(name)), locationOf(name))
	fill(cluster, object{
		"controlPlaneEndpointsConfig.dnsEndpointConfig.endpoint": dns,
		// The public address is from a range set aside for documentation, so no client reaches a stranger.
		"privateClusterConfig.publicEndpoint":  fmt.Sprintf("203.0.113.%d", 1+hashNumber(id)%254),
		"privateClusterConfig.privateEndpoint": address(10, id).String(),
	})
	public, private := get(cluster, "privateClusterConfig.publicEndpoint"), get(cluster, "privateClusterConfig.privateEndpoint")
	ip := child(cluster, ipEndpoints)
	switch {
	case !flag(ip, "enabled"):
		force(ip, object{"enablePublicEndpoint": false, "publicEndpoint": nil, "privateEndpoint": nil})
		force(cluster, object{"endpoint": dns, "privateClusterConfig.publicEndpoint": nil, "privateClusterConfig.privateEndpoint": nil})
	case !flag(ip, "enablePublicEndpoint"):
		force(ip, object{"publicEndpoint": nil, "privateEndpoint": private})
		cluster["endpoint"] = private
	default:
		force(ip, object{"publicEndpoint": public, "privateEndpoint": private})
		cluster["endpoint"] = public
	}
	if !flag(ip, "globalAccess") {
		delete(ip, "globalAccess")
	}
}
