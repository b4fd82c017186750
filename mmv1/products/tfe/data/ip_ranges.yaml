name: IPRanges
data_source: tfe_ip_ranges
description: Lists the address ranges of HCP Terraform in CIDR form, for firewall rules.
self_link: /api/meta/ip-ranges
id_format: ip-ranges
examples:
  - name: data_ip_ranges
    expect: {id: ip-ranges, api.#: "2", vcs.0: 203.0.113.0/28}
properties:
  - {name: api, type: Array, output: true, description: Ranges at which the API is served.}
  - {name: notifications, type: Array, output: true, description: Ranges that notifications come from.}
  - {name: sentinel, type: Array, output: true, description: Ranges that the requests of Sentinel policies come from.}
  - {name: vcs, type: Array, output: true, description: Ranges that requests to a VCS come from.}
